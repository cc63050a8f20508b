#pragma once

#include "learning/mastery.h"

#include <QStringList>

namespace numberyard::teacher {

// A row of the class grid: a fact, or a whole topic that has none.
struct GridRow {
    TopicId topic = TopicId::BondsOfTen;
    std::optional<Question> fact = {};

    [[nodiscard]] QString text() const;
    [[nodiscard]] Standing standingOf(const Mastery& mastery) const;
};

// As many rows as one grid shows well.
struct GridPage {
    static constexpr int mostRows = 12;

    QString name;
    QList<GridRow> rows = {};
};

// Of one game's topics.
QList<GridPage> gridPagesOf(const QString& game, const std::vector<TopicId>& topics);

} // namespace numberyard::teacher
