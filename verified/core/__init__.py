"""What every part of the producer uses: errors, deadlines, files and certificates."""
