"""What each sound plays. A part is (start in seconds, gain, note)."""

from scores import algebra, common, photon, race, soroban, squad

# By folder under resources/.
SCORES = {
    "common": common.scores(),
    "race": race.scores(),
    "soroban": soroban.scores(),
    "photon": photon.scores(),
    "algebra": algebra.scores(),
    "squad": squad.scores(),
}
