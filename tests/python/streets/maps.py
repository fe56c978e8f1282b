"""Small extracts and boundary files, written by hand."""

import json
from xml.sax.saxutils import quoteattr

# Along the equator or a meridian, on OSMnx's sphere.
METRES_PER_STEP = 111.19508
STEP = 0.001


class Map:
    """Each town is a box of its own, and positions are in steps from the town's origin."""

    def __init__(self):
        self.nodes, self.ways, self.towns = {}, [], []

    def town(self, city_id, origin, name=None):
        self.origin = origin
        (west, south), (east, north) = self._at(-10, -10), self._at(10, 10)
        ring = [(west, south), (east, south), (east, north), (west, north), (west, south)]
        self.towns.append(
            {
                "type": "Feature",
                "properties": {"id": city_id, "name": name or city_id},
                "geometry": {"type": "Polygon", "coordinates": [ring]},
            }
        )

    def way(self, *places, **tags):
        """A place of None is a node that the extract lacks."""
        nodes = [
            self.nodes.setdefault(self._at(*at), len(self.nodes) + 1) if at else 10**6
            for at in places
        ]
        self.ways.append((nodes, {"highway": "residential"} | tags))

    def grid(self, side):
        for i in range(side):
            self.way(*((i, j) for j in range(-1, side + 1)))
            self.way(*((j, i) for j in range(-1, side + 1)))

    def save(self, folder):
        """Returns the streets section of a study."""
        lines = [f'<node id="{n}" lon="{x}" lat="{y}"/>' for (x, y), n in self.nodes.items()]
        for number, (nodes, tags) in enumerate(self.ways, 1):
            refs = "".join(f'<nd ref="{node}"/>' for node in nodes)
            pairs = "".join(f'<tag k="{k}" v={quoteattr(v)}/>' for k, v in tags.items())
            lines.append(f'<way id="{number}">{refs}{pairs}</way>')
        xml = '<osm version="0.6">' + "\n".join(lines) + "</osm>"
        (folder / "map.osm").write_text(xml, encoding="utf-8")
        towns = {"type": "FeatureCollection", "features": self.towns}
        (folder / "towns.geojson").write_text(json.dumps(towns), encoding="utf-8")
        return {"osm": "map.osm", "cities": "towns.geojson"}

    def _at(self, east, north):
        lon = (self.origin[0] + east * STEP + 180) % 360 - 180
        return round(lon, 7), round(self.origin[1] + north * STEP, 7)
