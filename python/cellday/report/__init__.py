"""`report.html`: one self-contained page that draws the result tables."""

from cellday.report.integration import write_integration_report
from cellday.report.writing import write_report

__all__ = ["write_integration_report", "write_report"]
