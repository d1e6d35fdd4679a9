"""Receives uploaded photos and scans of slips, for a club without a camera on the kiosk."""

import shutil
from collections import Counter
from pathlib import Path
from tempfile import NamedTemporaryFile

from flask import Blueprint, Response, jsonify, request

from kiosk.camera.jobs import slips_in_file
from kiosk.camera.sighting import LARGEST_FILE
from kiosk.console.camera.live import status_text
from kiosk.console.camera.picture_jobs import PictureJobs
from kiosk.console.services import Services
from kiosk.engine.messages import quoted
from kiosk.hall.camera.waiting import Status
from kiosk.hall.requests import Answer
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _, ngettext


def add_routes(blueprint: Blueprint, services: Services, picture_jobs: PictureJobs) -> None:
    @blueprint.post("/api/upload")
    def upload() -> Response:
        """Reads the slips in one uploaded file, which is the request's whole body."""
        request.max_content_length = LARGEST_FILE
        name = quoted(request.args.get("name", ""))
        if services.hall.snapshot.in_play is None:
            raise KioskError(_("No game is being played."))
        try:
            services.data.cache.mkdir(exist_ok=True)
            with NamedTemporaryFile(dir=services.data.cache, prefix="upload-") as file:
                shutil.copyfileobj(request.stream, file)
                file.flush()
                sightings = picture_jobs.run(slips_in_file, Path(file.name), name)
        except OSError as error:
            raise KioskError(explain(error)) from error
        if not sightings:
            raise KioskError(_("No slip was found in {file}.", file=name))
        services.camera.offer(sightings)
        counts = Counter(services.camera.status(sighting.code) for sighting in sightings)
        found = ngettext("{file}: {count} slip", "{file}: {count} slips", len(sightings), file=name)
        parts = ", ".join(f"{status_text(each)}: {counts[each]}" for each in Status if counts[each])
        is_whole = counts.keys() <= {Status.JUDGED, Status.SURE, Status.UNSURE}
        outcome = "valid" if is_whole else "doubtful"
        return jsonify(answer=Answer.DONE, text=f"{found} ({parts}).", outcome=outcome)
