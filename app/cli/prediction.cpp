#include "app/cli/prediction.h"

#include "learning/rating.h"
#include "school/roster/encoding.h"
#include "school/roster/text.h"

#include <QFile>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

constexpr std::array columnNames{"pupil"_L1, "topic"_L1, "item"_L1, "correct"_L1};
using Columns = std::array<qsizetype, columnNames.size()>;

// One name is one pupil, topic or item, however it was typed.
QString plainName(const QString& cell) {
    QString name =
        cell.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(QChar::Null).simplified();
    if (name.endsWith(u'.'))
        name.chop(1);
    return name;
}

// Nothing for a row above the header, such as a title.
std::optional<Columns> columnsIn(QStringList cells, qint64 row) {
    std::ranges::transform(cells, cells.begin(), plainName);
    if (std::ranges::count_if(columnNames,
                              [&cells](QLatin1StringView name) { return cells.contains(name); }) < 2)
        return std::nullopt;
    Columns columns{};
    for (std::size_t index = 0; const QLatin1StringView name : columnNames) {
        if (const qsizetype count = cells.count(name); count != 1)
            throw BadInput(
                u"Row %1 must name the columns pupil, topic, item and correct, but it has %2 \"%3\"."_s.arg(
                    QString::number(row), count == 0 ? "no"_L1 : "more than one"_L1, name));
        columns.at(index++) = cells.indexOf(name);
    }
    return columns;
}

bool isRight(const QString& cell, qint64 row) {
    const QString word = plainName(cell).replace(u',', u'.');
    bool numeric = false;
    const double number = word.toDouble(&numeric);
    if ((numeric && number == 1) || word == "true"_L1 || word == "yes"_L1)
        return true;
    if ((numeric && number == 0) || word == "false"_L1 || word == "no"_L1)
        return false;
    throw BadInput(
        u"Row %1 has \"%2\" under correct, which must be 1 or 0."_s.arg(row).arg(cell.simplified().left(40)));
}

class Predictor {
public:
    void take(const QStringList& cells, qint64 row) {
        if (!m_columns) {
            m_columns = columnsIn(cells, row);
            m_width = cells.size();
            return;
        }
        if (!cells.mid(m_width).join(QString()).trimmed().isEmpty())
            throw BadInput(
                u"Row %1 has more cells than the header. Put a name that holds the separator in quotes."_s
                    .arg(row));
        const auto [pupil, topic, item, correct] = *m_columns;
        const auto text = [&cells](qsizetype column) { return plainName(cells.value(column)).toStdString(); };
        const bool right = isRight(cells.value(correct), row);
        if (text(pupil).empty())
            throw BadInput(u"Row %1 names no pupil."_s.arg(row));
        m_chances << m_forecast.take(text(pupil), Rated::of(text(topic), text(item)), right);
    }

    [[nodiscard]] bool hasHeader() const { return m_columns.has_value(); }
    [[nodiscard]] const QJsonArray& chances() const { return m_chances; }

private:
    std::optional<Columns> m_columns;
    qsizetype m_width = 0;
    Forecast m_forecast;
    QJsonArray m_chances;
};

} // namespace

Output predict(const Arguments& arguments) {
    if (arguments.subject().isEmpty())
        throw BadInput(u"Name a CSV file with the columns pupil, topic, item and correct."_s);
    QFile file(arguments.subject());
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(u"%1 cannot be read: %2"_s.arg(file.fileName(), file.errorString()));
    const QByteArray bytes = file.readAll();
    if (bytes.isEmpty())
        throw BadInput(u"%1 is empty."_s.arg(file.fileName()));
    Predictor predictor;
    const QString refusal = roster::refusalOf([&] {
        roster::forEachRow(roster::decoded(bytes).text, [&predictor](const QStringList& cells, qint64 row) {
            predictor.take(cells, row);
        });
    });
    if (!refusal.isEmpty())
        throw BadInput(refusal);
    if (!predictor.hasHeader())
        throw BadInput(
            u"No row of %1 names the columns pupil, topic, item and correct."_s.arg(file.fileName()));
    QStringList lines;
    for (const auto chance : predictor.chances())
        lines << QString::number(chance.toDouble(), 'f', 4);
    return {lines.join(u'\n'), predictor.chances()};
}

} // namespace numberyard::cli
