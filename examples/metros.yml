# GTFS feeds of BART and the MTA, under their own terms, as two open-source projects keep them.
name: The metros of San Francisco and New York
rail:
  bart_2009:
    gtfs: https://raw.githubusercontent.com/OneBusAway/onebusaway-gtfs-modules/41c613888ec66071f0d333c553cc6ee4cb5da3e6/onebusaway-gtfs/src/test/resources/org/onebusaway/gtfs/bart.zip
    date: 2009-03-11
  new_york_2018:  # 22 of its routes
    gtfs: https://raw.githubusercontent.com/r-transit/tidytransit/6a4a6825b799c9f95da09938821fca26368a62b9/inst/extdata/nyc_subway.zip
    date: 2018-09-12
