"""Places has no input of its own, only settings."""

from cityprint.places.study import Places
from cityprint.warehouse.steps import Step, settings_step


def steps(places: Places) -> list[Step]:
    return [
        settings_step("place_join_settings", {"point_radius_m": places.point_radius_m}),
        settings_step("place_similarity_settings", {"look_alikes": places.look_alikes}),
    ]
