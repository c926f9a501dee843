"""A report, from a player's chat to an admin's page."""

import pytest

from support.accounts import account, account_token, make_party
from support.pages import expect, press, review
from support.seasons import draft, texts

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_report_ends_in_a_silence_and_a_pardon(visit, site):
    victim, rude = await make_party(site, 2)
    await rude.ok("chat.send", channel="party", text="<i>Fool</i>")
    page = await visit(token=victim.token, path="/party")
    await page.locator(".chat .speaker").click()
    await press(page, "Report")
    await page.get_by_label("What happened").fill("Calls me names")
    await press(page, "Send the report")
    await expect(page.get_by_text("The admins have your report.")).to_be_visible()

    admin = await visit(token=await account_token(site, "Beadle", "admin"), path="/admin")
    await expect(admin.locator(".accused")).to_contain_text("<i>Fool</i>")
    await review(admin, "admin-reports")
    await press(admin, "Moderate")
    await admin.get_by_label("Reason").fill("Insults")
    await press(admin, "Apply")
    await expect(admin.get_by_text("No report is open.")).to_be_visible()
    assert await rude.refusal("chat.send", channel="party", text="Hey") == "forbidden"
    await admin.get_by_role("link", name="Sanctions").click()
    row = admin.get_by_role("row", name="Insults")
    await expect(row).to_be_visible()
    await review(admin, "admin-sanctions")
    await row.get_by_role("button", name="Pardon").click()
    await expect(row).to_be_hidden()
    await rude.ok("chat.send", channel="party", text="Sorry")


async def test_roles_grants_and_seasons(visit, site):
    quill = await account(site, "Quillon", "player")
    admin = await visit(token=await account_token(site, "Provost", "admin"), path="/admin/players")
    await admin.get_by_label("A part of a name").fill("quill")
    await press(admin, "Find")
    await admin.get_by_role("link", name="Quillon").click()
    await press(admin, "Change the role")
    await admin.get_by_role("combobox").select_option("Author")
    await press(admin, "Apply")
    await press(admin, "Grant points")
    await admin.get_by_label("Amount").fill("40")
    await admin.get_by_label("Reason").fill("For the tale")
    await press(admin, "Apply")
    await expect(admin.get_by_text("Wallet: 40 valor")).to_be_visible()
    await review(admin, "admin-player")
    await press(admin, "Reverse")
    await admin.get_by_label("Reason").fill("A slip")
    await press(admin, "Apply")
    await expect(admin.get_by_text("Wallet: empty")).to_be_visible()
    await (await site.again(quill)).ok("season.publish", files=texts(draft(id="quill")))
    await admin.get_by_role("link", name="Seasons").click()
    row = admin.get_by_role("row", name="quill, version 1")
    await row.get_by_role("button", name="Withdraw").click()
    await admin.get_by_role("dialog").get_by_role("button", name="Withdraw").click()
    await expect(row).to_contain_text("Withdrawn")
    await review(admin, "admin-seasons")
