#include "app/web/probe.h"

#include "platform/host/page/page.h"
#include "teacher/widgets/table_view.h"
#include "ui/loading/pacer.h"

#include <QJsonObject>
#include <QMetaProperty>
#include <QQuickItem>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::web {
namespace {

QVariant propertyOf(const QVariant& owner, const QByteArray& name) {
    if (const auto* object = owner.value<QObject*>())
        return object->property(name.constData());
    const QMetaObject* gadget =
        owner.metaType().flags().testFlag(QMetaType::IsGadget) ? owner.metaType().metaObject() : nullptr;
    return gadget
               ? gadget->property(gadget->indexOfProperty(name.constData())).readOnGadget(owner.constData())
               : QVariant();
}

// A path is the names of properties, with dots between.
QJsonValue valueAt(QObject* object, const QString& path) {
    QVariant value = QVariant::fromValue(object);
    for (const QString& name : path.split(u'.'))
        value = propertyOf(value, name.toLatin1());
    if (value.metaType().flags().testFlag(QMetaType::IsEnumeration))
        return value.toInt();
    const bool isList = value.typeId() != QMetaType::QString && value.canConvert<QVariantList>();
    return QJsonValue::fromVariant(isList ? value.value<QVariantList>() : value);
}

// A table's rows are no items. "rows" gives each one's first cell, and "rows|Ada" scrolls to that one and
// gives its place.
QJsonValue rowsOf(teacher::TableView& table, const QString& wanted) {
    QJsonArray texts;
    for (const teacher::Row& row : table.model()->shown().rows) {
        const QString text = row.cells.value(0).text;
        if (row.isHeading())
            continue;
        if (!wanted.isEmpty() && text == wanted) {
            const QPointF place = table.mapToScene(table.reveal(row.key));
            return QJsonObject{{u"x"_s, place.x()}, {u"y"_s, place.y()}};
        }
        texts << text;
    }
    return wanted.isEmpty() ? QJsonValue(texts) : QJsonValue();
}

void find(QQuickItem& item, const QRegularExpression& name, const QJsonArray& paths, QJsonArray& found) {
    if (!item.isVisible())
        return;
    if (name.match(item.objectName()).hasMatch()) {
        const QRectF bounds = item.mapRectToScene(item.boundingRect());
        QJsonObject seen{{u"name"_s, item.objectName()}, {u"enabled"_s, item.isEnabled()},
                         {u"x"_s, bounds.x()},           {u"y"_s, bounds.y()},
                         {u"width"_s, bounds.width()},   {u"height"_s, bounds.height()}};
        QJsonArray values;
        auto* table = qobject_cast<teacher::TableView*>(&item);
        for (const auto each : paths) {
            const QString path = each.toString();
            values << (table && path.startsWith("rows"_L1) ? rowsOf(*table, path.section(u'|', 1))
                                                           : valueAt(&item, path));
        }
        seen["values"_L1] = values;
        found << seen;
    }
    for (QQuickItem* child : item.childItems())
        find(*child, name, paths, found);
}

} // namespace

void answerProbes(QQuickWindow& window) {
    page::listen("look", &window, [&window](const QJsonArray& asked) {
        QJsonArray found;
        if (const Pacer* pacer = Pacer::of(window); !pacer || !pacer->isBusy())
            find(*window.contentItem(),
                 QRegularExpression(QRegularExpression::anchoredPattern(asked[0].toString())),
                 asked[1].toArray(), found);
        page::call("seen", {QJsonValue(found)});
    });
    page::listen("read", &window, [&window](const QJsonArray& asked) {
        page::call("seen", {valueAt(&window, asked[0].toString())});
    });
}

} // namespace numberyard::web
