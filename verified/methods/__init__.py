"""The searches. Each takes a model and returns a certificate, or an estimate."""
