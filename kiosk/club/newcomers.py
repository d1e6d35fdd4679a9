"""Adds a member or a guest to the register, without listing one person twice."""

from dataclasses import replace

from kiosk.club.members import checked_member
from kiosk.club.register import Register
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


def add_member(register: Register, new: Member, is_namesake: bool) -> int:
    """Adds a person, and returns their id.

    Raises KioskError if the name is known, unless `is_namesake` says that this is someone else.
    """
    new = checked_member(new)
    if not is_namesake and (known := register.with_name(new.name)):
        raise KioskError(
            _(
                "{name} is on the list already ({status}, number {number}). If this is someone"
                " else, tick the box and add them again.",
                name=known[0].name,
                status=known[0].status.label,
                number=known[0].number or "-",
            )
        )
    return register.save([new])[0]


def add_guest(register: Register, number: int, name: str, is_namesake: bool) -> int:
    """Adds a guest, and returns their id.

    If the register already has someone with this name and this number, their id is returned and
    nobody is added, unless `is_namesake` is true. If that person is a former member, they become a
    guest.
    """
    guest = checked_member(Member(0, number, name, status=Status.GUEST))
    holder = register.with_number(number)
    if is_namesake or holder is None or holder not in register.with_name(guest.name):
        return add_member(register, guest, is_namesake)
    if holder.status is Status.FORMER:
        register.save([replace(holder, status=Status.GUEST)])
    return holder.id
