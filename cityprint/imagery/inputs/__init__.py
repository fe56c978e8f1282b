"""Reading each input of the lens into `raw`."""
