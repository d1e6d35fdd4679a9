"""From bytes to text, and from any CSV file or workbook to rows."""
