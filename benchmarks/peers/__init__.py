"""The same jobs done with other tools, as a competent analyst would write them."""
