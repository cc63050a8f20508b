#pragma once

#include "school/edits.h"

// No two classmates have one picture, password or short name. That is worked out from the facts, so it holds
// after any merge, and alike on every device.
namespace numberyard {

// What the events give a pupil, before their classmates are considered.
struct Wishes {
    struct Wish {
        int number = 0;
        // The order of the event from which they have had it in this class.
        int since = 0;
    };

    Wish picture;
    Wish password;
    bool hasPassword = false;

    // `classIds` gives, for each of a class's ids, the one that stands for it.
    static Wishes of(const RegisterFacts& facts, const Identity& child, const Edits& edits,
                     const QHash<QString, QString>& classIds);
};

// The wishes and the book's pupils are in the order that they were first enrolled.
void tellApart(Register& book, const QList<Wishes>& wishes);
// A value for `password`, at random. `classmates` includes the pupil.
QJsonValue anotherPassword(const Pupil& pupil, const QList<Pupil>& classmates);

} // namespace numberyard
