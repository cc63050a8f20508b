#pragma once

#include "school/words/figure_words.h"

#include <QRectF>

// The drawings that the head's page and a parent's share, so that a figure looks the same on both.
namespace numberyard::paper {

class Page;

// A headline figure.
struct Tile {
    Measure measure = {};
    // Nothing where there is too little to go on.
    std::optional<double> value = {};
    // With one, the two are drawn as bars.
    std::optional<double> baseline = {};
    QString note = {};
    // It is a mean, so a count has a decimal place.
    bool mean = false;
};

Tile tileOf(Measure measure, const std::optional<Comparison>& figures, bool mean);
// As in a table, where the heading has said what it is. A dash stands for nothing.
QString figureText(Measure measure, std::optional<double> value, bool mean);

// Takes its height from `room`.
void drawHeading(Page& page, QRectF& room, const QString& words);
void drawTiles(Page& page, QRectF row, const QList<Tile>& tiles);
// Each trend has a shape of its own, so that none depends on colour.
void drawTrendMark(Page& page, QRectF box, Trend trend);
// Of Minutes, Fluent or Learnt, under its title. Minutes are shared among `players`.
void drawWeeks(Page& page, QRectF box, Measure measure, std::span<const Week> weeks, int players);

struct Definition {
    QString name;
    QString meaning;
};

QList<Definition> definitionsOf(std::initializer_list<Measure> measures);
// Takes its height from the bottom of `room`.
void drawDefinitions(Page& page, QRectF& room, const QList<Definition>& definitions);

} // namespace numberyard::paper
