"""Printed slips as pictures, and as a video for the camera."""

import cv2
import pypdfium2

from kiosk.paper.slips_pdf import slips_pdf


def printed_pages(codes, dpi):
    with pypdfium2.PdfDocument(slips_pdf(codes)) as document:
        return [page.render(scale=dpi / 72, grayscale=True).to_numpy().copy() for page in document]


def cut(page):
    """The eight slips of a page, in reading order."""
    height, width = page.shape[0] // 4, page.shape[1] // 2
    return [
        page[row * height : (row + 1) * height, column * width : (column + 1) * width]
        for row in range(4)
        for column in range(2)
    ]


def film(codes, path, frames_each=6):
    """One slip after another, lying askew on a dark desk."""
    size = (960, 720)
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, size)
    for number, code in enumerate(codes):
        slip = cut(printed_pages([code], dpi=150)[0])[0]
        askew = cv2.getRotationMatrix2D((slip.shape[1] / 2, slip.shape[0] / 2), 20 + 70 * number, 1)
        askew[:, 2] += (170, 140)
        frame = cv2.GaussianBlur(cv2.warpAffine(slip, askew, size, borderValue=60), (3, 3), 0)
        for _ in range(frames_each):
            video.write(cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR))
    video.release()
    return path
