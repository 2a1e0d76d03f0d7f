"""Fault reports, for the host alone."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from duelhall.server.faults.reports import Reports


def fault_routes(home: Path) -> APIRouter:
    routes, reports = APIRouter(), Reports(home)

    @routes.get("/faults/{report_id}")
    def download(report_id: str) -> Response:
        path = reports.find(report_id)
        return FileResponse(path, filename=path.name)

    return routes
