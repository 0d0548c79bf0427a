"""From checked certificates to what goes in a paper: figures, LaTeX and ancillary files."""
