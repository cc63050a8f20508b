#pragma once

#include "records/author.h"

// Taking in another file's events. Callers hold a transaction on the journal.
namespace numberyard {

// All that the journal lacks, from a file of either format.
void takeIn(Journal& journal, Author& author, Connection& source);
// The games in play and the set-up choices, but not the device's own.
void takeShelves(Journal& journal, Connection& source);

// Erases what follows from the events now held: the enrolments that an erasure of format 2 is known to have
// seen, and the rounds that were given to a pupil who has been erased.
void settleErasures(Journal& journal, Author& author);

} // namespace numberyard
