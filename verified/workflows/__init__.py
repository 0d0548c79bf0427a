"""What users ask for, built on the methods: one proof, a threshold, a grid, a library."""
