from support.battles import shipped
from trialmaster.episodes.checking import check
from trialmaster.episodes.shipped import SEASONS, with_shipped


def test_a_server_offers_each_shipped_season_just_as_check_reads_it():
    seasons = [check(folder, shipped(), prove=False).sound() for folder in SEASONS.iterdir()]
    assert with_shipped(shipped()).seasons == {season.id: season.pack() for season in seasons}
