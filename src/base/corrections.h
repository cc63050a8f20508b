#pragma once

#include <QHash>
#include <QStringList>

namespace numberyard {

// A school's corrected translation: all or part of a catalogue in Qt Linguist's format.
struct Corrections {
    // Such as "pl".
    QString language;
    // One form, or one for each of the language's plurals.
    QHash<QString, QStringList> forms;
    // Why the file cannot be read. It then corrects nothing.
    QString failure;
    // The lines of messages that were left out, because they had lost or gained a placeholder.
    QList<qint64> unsound;

    static Corrections read(const QString& path);
    static QString keyOf(const QString& context, const QString& source, const QString& sense) {
        return context + u'\n' + source + u'\n' + sense;
    }
};

} // namespace numberyard
