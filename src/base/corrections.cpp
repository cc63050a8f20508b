#include "base/corrections.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QStringList placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(u"%[0-9]"_s);
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

QStringList readForms(QXmlStreamReader& xml, bool counted) {
    if (!counted)
        return {xml.readElementText()};
    QStringList forms;
    while (xml.readNextStartElement())
        forms << xml.readElementText();
    return forms;
}

void readMessage(QXmlStreamReader& xml, const QString& context, Corrections& corrections) {
    const bool counted = xml.attributes().value("numerus"_L1) == u"yes";
    QString source;
    QString sense;
    QStringList forms;
    qint64 line = 0;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            sense = xml.readElementText();
        } else if (xml.name() == u"translation") {
            line = xml.lineNumber();
            forms = readForms(xml, counted);
        } else {
            xml.skipCurrentElement();
        }
    }
    // An empty one has not been translated.
    if (forms.isEmpty() || forms.contains(QString()))
        return;
    const auto isSound = [&](const QString& form) { return placeholdersOf(form) == placeholdersOf(source); };
    if (std::ranges::all_of(forms, isSound) && forms.last().contains(u"%n") == source.contains(u"%n"))
        corrections.forms[Corrections::keyOf(context, source, sense)] = forms;
    else
        corrections.unsound << line;
}

} // namespace

Corrections Corrections::read(const QString& path) {
    Corrections corrections;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        corrections.failure = file.errorString();
        return corrections;
    }
    // An editor that saves UTF-16 leaves the first line saying UTF-8.
    const QByteArray bytes = file.readAll();
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    QXmlStreamReader xml(text);
    if (decoder.hasError())
        xml.raiseError(u"not UTF-8"_s);
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"TS")
            corrections.language = xml.attributes().value("language"_L1).toString();
        else if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            readMessage(xml, context, corrections);
    }
    if (xml.hasError()) {
        corrections = {};
        corrections.failure =
            u"%1:%2: %3"_s.arg(path.section(u'/', -1)).arg(xml.lineNumber()).arg(xml.errorString());
    }
    return corrections;
}

} // namespace numberyard
