"""What `tora capture` runs. It needs Python 3.9 and setuptools."""
