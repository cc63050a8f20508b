#include "school/print/worksheet.h"

#include "school/print/page.h"
#include "school/print/paper_words.h"

namespace numberyard::paper {
namespace {

constexpr double badge = 17;

// In the options' own order, and each once.
LessonChoices completed(const LessonChoices& given, const QList<Option>& options) {
    LessonChoices choices;
    for (const Option& option : options) {
        QStringList values;
        for (const Choice& choice : option.choices) {
            if (given[option.key].contains(choice.value) && (option.several || values.isEmpty()))
                values << choice.value;
        }
        choices[option.key] = values.isEmpty() ? option.defaults : values;
    }
    return choices;
}

int placesOn(const Sheet& sheet) {
    return sheet.perPage > 0 ? sheet.perPage : static_cast<int>(sheet.exercises.size());
}

int pagesOf(const Sheet& sheet) {
    return (static_cast<int>(sheet.exercises.size()) + placesOn(sheet) - 1) / placesOn(sheet);
}

class Printer {
public:
    Printer(const Worksheet& worksheet, const Order& order)
        : m_worksheet(worksheet), m_order(order), m_page(order.size, worksheet.name()) {
        const QList<Choice> levels = worksheet.levels();
        const auto chosen = std::ranges::find(levels, order.level, &Choice::value);
        m_level = chosen == levels.end() ? levels.first() : *chosen;
    }

    // Gives the PDF once there are no more pages.
    std::optional<QByteArray> printNext() {
        const QList<Pupil>& pupils = m_order.records.pupils;
        if (m_printed < std::max<qsizetype>(1, pupils.size())) {
            if (m_worksheet.personal || m_printed == 0)
                m_sheets.push_back(compose(m_printed));
            for (int page = 0; page < pagesOf(m_sheets.back()); ++page)
                drawSheet(m_sheets.back(), page, pupils.value(m_printed));
            ++m_printed;
        } else if (m_keyed == std::ssize(m_sheets) || !m_sheets.front().keyed) {
            return m_page.finish();
        } else if (m_sheets.size() == 1) {
            for (int page = 0; page < pagesOf(m_sheets.front()); ++page)
                drawBody(m_sheets.front(), page, beginKey(footOf(m_sheets.front())), true);
            ++m_keyed;
        } else {
            drawAnswerList();
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Sheet compose(std::size_t place) const {
        const Learner newcomer;
        const std::vector<Learner>& learners = m_order.records.learners;
        Random random(m_order.seed, place);
        const Request request{m_level.value, completed(m_order.choices, m_worksheet.options(m_level.value))};
        return m_worksheet.compose(request, place < learners.size() ? learners[place] : newcomer, random);
    }

    // It tells which key goes with which sheets.
    [[nodiscard]] QString serial() const { return Paper::tr("Sheet %1").arg(m_order.seed); }

    [[nodiscard]] QString footOf(const Sheet& sheet) const {
        return dotted({curriculumOf(sheet.topics, m_order.records.curriculum), serial()});
    }

    void drawTitle(QRectF box) {
        const QString& title = m_sheets.front().title;
        m_page.text(takeTop(box, 34), title.isEmpty() ? m_worksheet.name() : title,
                    {.size = 25, .bold = true});
        const QString& subtitle = m_sheets.front().subtitle;
        m_page.text(box, subtitle.isEmpty() ? m_level.name : subtitle,
                    {.size = 12, .bold = true, .colour = colour::teal});
    }

    void drawBlank(QRectF box, const QString& label) {
        const Type type{.colour = colour::soft};
        m_page.text(takeStart(box, m_page.widthOf(label, type) + 5, 1), label, type);
        m_page.line(box.bottomLeft() - QPointF(0, 6), box.bottomRight() - QPointF(0, 6), colour::soft);
    }

    void drawSheet(const Sheet& sheet, int page, const Pupil& pupil) {
        QRectF room = m_page.begin(footOf(sheet));
        QRectF head = takeTop(room, 56, 12);
        QRectF owner = takeEnd(head, 235, 14);
        drawTitle(head);
        if (pupil.id.isEmpty()) {
            drawBlank(takeTop(owner, 26, 4), Paper::tr("Name"));
            drawBlank(owner, Paper::tr("Date"));
        } else {
            m_page.portrait(takeEnd(owner, 56, 10), pupil.picture);
            m_page.text(takeTop(owner, 34), pupil.fullName(),
                        {.size = 15, .bold = true, .align = Align::End});
            m_page.text(takeTop(owner, 18), m_order.records.name,
                        {.colour = colour::soft, .align = Align::End});
        }
        drawBody(sheet, page, room, false);
    }

    QRectF beginKey(const QString& note) {
        QRectF room = m_page.begin(note);
        QRectF head = takeTop(room, 56, 12);
        QRectF side = takeEnd(head, 170, 14);
        drawTitle(head);
        const QRectF stamp = takeTop(side, 32, 3);
        m_page.panel(stamp, 16, colour::white, colour::answer, 1.6);
        m_page.text(stamp.adjusted(10, 0, -10, 0), Paper::tr("Answer key"),
                    {.size = 15, .bold = true, .colour = colour::answer, .align = Align::Centre});
        m_page.text(side, m_order.records.name, {.colour = colour::soft, .align = Align::Centre});
        return room;
    }

    void drawBody(const Sheet& sheet, int page, QRectF room, bool solved) {
        const QRectF band = takeTop(room, sheet.legend ? 68 : 42, 14);
        m_page.panel(band, 9, colour::cream);
        QRectF inside = band.adjusted(14, 4, -14, -4);
        m_page.text(takeTop(inside, 34), solved ? sheet.keyNote : sheet.instruction, {.size = 12});
        if (sheet.legend)
            sheet.legend(m_page, takeTop(inside, 22));

        const int places = placesOn(sheet);
        const int end = std::min(static_cast<int>(sheet.exercises.size()), (page + 1) * places);
        const QSize grid(sheet.columns, (places + sheet.columns - 1) / sheet.columns);
        for (int index = page * places; index < end; ++index) {
            const QRectF cell = cellOf(room, grid, index % places, {12, 11});
            m_page.panel(cell, 9, colour::white, colour::rule);
            sheet.exercises[index].draw(m_page, cell, solved);
            if (!sheet.numbered)
                continue;
            const QRectF disc(cell.topLeft() - QPointF(4, 4), QSizeF(badge, badge));
            m_page.panel(disc, badge / 2, colour::sun, colour::ink, 0.9);
            m_page.text(disc, QString::number(index + 1), {.size = 9, .bold = true, .align = Align::Centre});
        }
    }

    // Several pupils to a page, to spare the paper.
    void drawAnswerList() {
        constexpr int perPage = 8;
        const QRectF room = beginKey(serial());
        for (int row = 0; row < perPage && m_keyed < std::ssize(m_sheets); ++row, ++m_keyed) {
            QRectF block = cellOf(room, {1, perPage}, row, {0, 7});
            m_page.panel(block, 9, colour::white, colour::rule);
            block.adjust(8, 5, -8, -5);
            const Pupil& pupil = m_order.records.pupils[m_keyed];
            m_page.portrait(centredIn(takeStart(block, 30, 7), {30, 30}), pupil.picture);
            m_page.text(takeStart(block, 88, 4), pupil.fullName(), {.size = 10, .bold = true});
            drawAnswers(m_sheets[m_keyed].exercises, block);
        }
    }

    void drawAnswers(const std::vector<Exercise>& exercises, QRectF box) {
        const int count = static_cast<int>(exercises.size());
        const int columns = (count + 1) / 2;
        for (int index = 0; index < count; ++index) {
            QRectF cell = cellOf(box, {columns, 2}, index, {3, 3});
            m_page.panel(cell, 4, colour::cream);
            m_page.text(takeTop(cell, 12).translated(0, 1), QString::number(index + 1),
                        {.size = 7, .colour = colour::soft, .align = Align::Centre});
            m_page.text(
                cell.translated(0, -1), exercises[index].answer,
                {.size = 12, .bold = true, .colour = colour::answer, .align = Align::Centre, .sum = true});
        }
    }

    Worksheet m_worksheet;
    Order m_order;
    Choice m_level;
    Page m_page;
    std::vector<Sheet> m_sheets;
    // How many pupils have their sheet, and how many sheets are in the key.
    qsizetype m_printed = 0;
    qsizetype m_keyed = 0;
};

} // namespace

Worksheet withMadeLevels(const Worksheet& worksheet, SubjectRecords& school) {
    const QList<MadeLevel> made = worksheet.made(school);
    Worksheet whole = worksheet;
    whole.levels = [made, own = worksheet.levels] {
        QList<Choice> levels = own();
        for (const MadeLevel& level : made)
            levels << level.choice;
        return levels;
    };
    whole.compose = [made, own = worksheet.compose](const Request& request, const Learner& learner,
                                                    Random& random) {
        const auto found =
            std::ranges::find(made, request.level, [](const MadeLevel& level) { return level.choice.value; });
        return found == made.end() ? own(request, learner, random) : found->compose();
    };
    whole.made = Worksheet().made;
    return whole;
}

std::optional<Fitting> worksheetFor(const QList<Worksheet>& worksheets, TopicId topic) {
    std::optional<Fitting> fitting;
    for (const Worksheet& worksheet : worksheets) {
        if (const QString level = worksheet.levelFor(topic); !level.isEmpty())
            fitting = Fitting{worksheet, level};
    }
    return fitting;
}

Steps<QByteArray> pdfOf(const Worksheet& worksheet, const Order& order) {
    return [printer = std::make_shared<Printer>(worksheet, order)] { return printer->printNext(); };
}

} // namespace numberyard::paper
