"""“Download my data”: one zip file, whose records can each be imported again."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse

from accounts.allowances import Allowance
from accounts.views import signed_in_user
from games.core.pages import personal_page
from games.engine.record import write_record
from games.history.records import record_of
from games.privacy import personal_data

DOWNLOADS = Allowance("my_data", most=5, seconds=60 * 60)


@personal_page
def my_data(request: HttpRequest) -> HttpResponse:
    user, content = signed_in_user(request), BytesIO()
    DOWNLOADS.spend(user.pk)
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        about = personal_data.about(user)
        text = json.dumps(about, cls=DjangoJSONEncoder, indent=2, ensure_ascii=False)
        archive.writestr("account.json", text)
        for game in personal_data.games_that_are_over(user).iterator():
            archive.writestr(f"records/{game.pk}.json", write_record(record_of(game)))
    headers = {"Content-Disposition": 'attachment; filename="atlantis-data.zip"'}
    return HttpResponse(content.getvalue(), content_type="application/zip", headers=headers)
