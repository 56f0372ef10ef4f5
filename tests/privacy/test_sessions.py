from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games import jobs
from tests.workers import eventually, running


@pytest.mark.django_db(transaction=True)
async def test_a_worker_deletes_expired_sessions_and_no_others():
    for days in range(-45, 3):
        ends = timezone.now() + timedelta(days=days, hours=1)
        await Session.objects.acreate(session_key=f"key{days}", expire_date=ends)
    async with running(jobs.work()):
        await eventually(lambda: Session.objects.count() == 3)
    assert not await Session.objects.filter(expire_date__lt=timezone.now()).aexists()
