"""The barcodes and the layout of printed slips, and the barcodes of the scan card."""
