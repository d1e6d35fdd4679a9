from pyzbar import pyzbar

from kiosk.slips.batch import slip_codes
from tests.printing import cut, printed_pages


def test_both_codes_decode_at_150_dpi_and_a_cut_stack_is_in_order():
    codes = slip_codes("1,9999", "1-22")
    pages = [cut(page) for page in printed_pages(codes, dpi=150)]
    stack = [page[place] for place in range(8) for page in pages]
    read = [{symbol.type: symbol.data.decode() for symbol in pyzbar.decode(slip)} for slip in stack]
    assert len(pages) == 6
    assert read == [{"QRCODE": str(code), "CODE128": str(code)} for code in codes] + [{}] * 4
