"""What every table of the settings file has in common."""

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    """A field's `title` is the message id of its label in the console."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)
