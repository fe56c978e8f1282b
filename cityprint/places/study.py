"""The `places` section of a study file."""

from pydantic import Field

from cityprint.study.section import Section


class Places(Section):
    look_alikes: int = Field(default=20, ge=1, le=1000)
    point_radius_m: float = Field(default=500, gt=0, le=50_000)
