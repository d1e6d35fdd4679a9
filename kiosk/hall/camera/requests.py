"""What the camera and the jury ask of the queue of waiting slips."""

from dataclasses import dataclass

from kiosk.hall.camera.waiting import SlipKey, WaitingSlip


@dataclass(frozen=True)
class OfferSlips:
    """Offers slips that the camera has read. The writer decides which of them join the queue."""

    slips: tuple[WaitingSlip, ...]


@dataclass(frozen=True)
class ConfirmSlip:
    slip_id: str
    # The slip as text, such as "TAFEL H8 V 24": the camera's reading, or the juror's correction.
    text: str


@dataclass(frozen=True)
class LeaveOutSlip:
    slip_id: str


@dataclass(frozen=True)
class LeaveOutSlipsOf:
    """Discards a player's waiting slips for one turn. The jury uses it if the paper is lost."""

    key: SlipKey


CameraCommand = OfferSlips | ConfirmSlip | LeaveOutSlip | LeaveOutSlipsOf
