#pragma once

#include <QObject>
#include <QStringList>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::soroban {

// What the results card shows.
struct Summary {
    Q_GADGET
    QML_VALUE_TYPE(sorobanSummary)
    // As the TaskModel gives it.
    Q_PROPERTY(int mode MEMBER mode CONSTANT)
    Q_PROPERTY(QString medal MEMBER medal CONSTANT)
    // Right the first time, of how many.
    Q_PROPERTY(int clean MEMBER clean CONSTANT)
    Q_PROPERTY(int tasks MEMBER tasks CONSTANT)
    // A lesson's.
    Q_PROPERTY(QString idea MEMBER idea CONSTANT)
    // On the road to anzan, after a step that is won.
    Q_PROPERTY(QString nextStep MEMBER nextStep CONSTANT)
    // Of the clean ones, those with no detour. -1 if the moves were not judged.
    Q_PROPERTY(int tidy MEMBER tidy CONSTANT)
    // A paper's: its marks, how many of each part were right, and whether any answer was wrong.
    Q_PROPERTY(int score MEMBER score CONSTANT)
    Q_PROPERTY(int pass MEMBER pass CONSTANT)
    Q_PROPERTY(int fullMarks MEMBER fullMarks CONSTANT)
    Q_PROPERTY(QStringList parts MEMBER parts CONSTANT)
    Q_PROPERTY(bool hasMisses MEMBER hasMisses CONSTANT)

public:
    int mode = 0;
    QString medal;
    int clean = 0;
    int tasks = 0;
    QString idea;
    QString nextStep = {};
    int tidy = -1;
    int score = 0;
    int pass = 0;
    int fullMarks = 0;
    QStringList parts = {};
    bool hasMisses = false;
};

} // namespace numberyard::soroban
