# The timetables are third parties' copies from data.gov.in, whose licence is not confirmed: check
# it before you pass them on. The stations are DataMeet's, under CC0.
name: Indian Railways in 2015 and 2017
rail:
  india_2015:
    timetable:
      path: https://raw.githubusercontent.com/dhineshdk28/dhineshdk28/a9768d4d73d5fdae3e13b7a0a7ecddb89af7a884/isl_wise_train_detail_03082015_v1.csv.zip
      columns: {train: Train No., station: station Code, name: Station Name, sequence: islno}
    stations: &stations
      path: https://raw.githubusercontent.com/datameet/railways/e0c538a1e41ae5eace454d2818902e1065608e16/stations.json
      columns: {id: code}
  india_2017:
    timetable:
      path: https://raw.githubusercontent.com/anuj-seth/railways-data-model/80b3cfc2d4c91e91d8dd5a6ae6a02ba8de1722f0/Train_details_22122017.csv.gz
      columns: {train: Train No, station: Station Code, name: Station Name, sequence: SEQ}
    stations: *stations
    # This edition has the suburban trains too. Look for missing links between cities.
    min_distance_km: 130
