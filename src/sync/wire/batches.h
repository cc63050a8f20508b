#pragma once

#include "records/feed.h"

// Events and vectors as JSON. What is read here is safe to put into a journal.
namespace numberyard::sync {

QJsonValue wireOf(const Batch& batch);
std::optional<Batch> batchIn(const QJsonValue& json);
QJsonValue wireOf(const SequenceVector& vector);
// Whatever cannot be read is left out, and so is sent whole.
SequenceVector vectorIn(const QJsonValue& json);

// The feed's next batch, of a size that suits one message.
Batch nextToSend(Feed& feed, const Journal& journal);
// As many of the first events as suit one message.
Batch firstToSend(const Journal& journal, const QList<HeldEvent>& events);
// With only the runs of its events, and no claim that any run is whole.
Batch asAPart(Batch batch);

} // namespace numberyard::sync
