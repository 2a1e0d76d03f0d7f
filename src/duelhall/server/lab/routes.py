"""The lab's routes."""

from pathlib import Path

from fastapi import APIRouter

from duelhall.server.hall import Hall


def lab_routes(home: Path, hall: Hall) -> APIRouter:
    return APIRouter(prefix="/lab")
