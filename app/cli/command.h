#pragma once

#include "core/names.h"

#include <QCommandLineParser>
#include <QJsonValue>

#include <functional>
#include <stdexcept>

namespace numberyard::cli {

// Ends the program with one line on standard error, and exit code 2.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const QString& message) : std::runtime_error(message.toStdString()) {}
};

// A command's options, checked as they are read.
class Arguments {
public:
    Arguments(const QCommandLineParser& parser, QStringList subjects)
        : m_parser(parser), m_subjects(std::move(subjects)) {}

    // What follows the command's name, joined by spaces.
    [[nodiscard]] QString subject() const { return m_subjects.join(u' ').trimmed(); }
    [[nodiscard]] const QStringList& subjects() const { return m_subjects; }
    [[nodiscard]] bool has(const QString& name) const { return m_parser.isSet(name); }
    [[nodiscard]] QString text(const QString& name) const { return m_parser.value(name); }
    // Of an option that may be given several times.
    [[nodiscard]] QStringList texts(const QString& name) const { return m_parser.values(name); }
    [[nodiscard]] double number(const QString& name, double least, double most) const;
    [[nodiscard]] std::uint64_t whole(const QString& name, std::uint64_t least, std::uint64_t most) const;

    template <NamedEnum Enum>
    [[nodiscard]] Enum choice(const QString& name) const {
        if (const auto value = fromName<Enum>(m_parser.value(name).toStdString()))
            return *value;
        refuse(name, QStringLiteral("one of ") + choices<Enum>());
    }

    template <NamedEnum Enum>
    static QString choices() {
        QStringList names;
        for (const std::string_view name : namesOf(Enum{}))
            names << QString::fromStdString(std::string(name));
        return names.join(QStringLiteral(", "));
    }

private:
    [[noreturn]] void refuse(const QString& name, const QString& wanted) const;

    const QCommandLineParser& m_parser;
    QStringList m_subjects;
};

// The same result for people and for scripts.
struct Output {
    QString text;
    QJsonValue json;
    // For standard error: what is amiss with the records, though the command has done its work.
    QString warning = {};
    // For standard error too, a line each: what the command left out or had to guess.
    QStringList notes = {};
};

struct Command {
    // Such as "race simulate".
    QString name;
    // What it works on, such as "SUM". Empty if it takes only options.
    QString subject;
    QString summary;
    QList<QCommandLineOption> options;
    std::function<Output(const Arguments&)> run;
};

} // namespace numberyard::cli
