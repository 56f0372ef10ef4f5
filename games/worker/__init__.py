"""Work that no request waits for. Bots' processes import this package without setting Django up."""
