"""The checks of `afterwit doctor`."""
