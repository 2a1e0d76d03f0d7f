"""The lab's routes."""

from pathlib import Path

from fastapi import APIRouter, Response

from duelhall.lab import ratings
from duelhall.server.hall import Hall
from duelhall.server.history.messages import Replay
from duelhall.server.lab import messages
from duelhall.server.lab.laboratory import Laboratory


def lab_routes(home: Path, hall: Hall) -> APIRouter:
    routes, lab = APIRouter(prefix="/lab"), Laboratory(home, hall)
    routes.get("")(lab.home)
    routes.get("/ratings")(ratings.stored)
    routes.post("/studies")(lab.begin)
    routes.post("/tunings")(lab.tune)

    @routes.get("/studies/{study_id}")
    def status(study_id: str) -> messages.StudyStatus:
        return lab.study(study_id).status()

    @routes.post("/studies/{study_id}/cancel")
    def cancel(study_id: str) -> messages.StudyStatus:
        lab.study(study_id).job.stop()
        return status(study_id)

    @routes.get("/studies/{study_id}/cards")
    def cards(study_id: str) -> messages.StudyCards:
        return lab.study(study_id).cards()

    @routes.get("/studies/{study_id}/csv")
    def as_csv(study_id: str) -> Response:
        return _download(lab.study(study_id).as_csv(), "text/csv", "duelhall-games.csv")

    @routes.get("/studies/{study_id}/json")
    def as_json(study_id: str) -> Response:
        return _download(lab.study(study_id).as_json(), "application/json", "duelhall-study.json")

    @routes.get("/studies/{study_id}/games/{variant}")
    def games(
        study_id: str, variant: int, shown: messages.GamesShown = "all", start: int = 0
    ) -> messages.SimulatedGames:
        return lab.study(study_id).games(variant, shown, start)

    @routes.get("/studies/{study_id}/games/{variant}/{number}", response_model=Replay)
    def replay(study_id: str, variant: int, number: int) -> Response:
        return Response(lab.replay(study_id, variant, number), media_type="application/json")

    @routes.get("/tunings/{tuning_id}")
    def tuning(tuning_id: str) -> messages.TuningStatus:
        return lab.tuning(tuning_id).status()

    @routes.delete("/tunings/{tuning_id}", status_code=204)
    def cancel_tuning(tuning_id: str) -> None:
        lab.tuning(tuning_id).job.stop()

    return routes


def _download(content: bytes, kind: str, name: str) -> Response:
    return Response(content, media_type=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})
