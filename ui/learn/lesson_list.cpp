#include "ui/learn/lesson_list.h"

#include "ui/paint/theme.h"

#include <QTreeWidget>

namespace pasapas {
namespace {

bool isFinished(const Lesson& lesson, const Progress& progress)
{
    return progress.lessons.contains(QLatin1String(lesson.key));
}

const Lesson& lessonIn(const QTreeWidgetItem& row)
{
    return Lessons::all().at(row.data(0, Qt::UserRole).toInt());
}

} // namespace

const Lesson* nextLesson(const Progress& progress)
{
    const auto next =
        std::ranges::find_if_not(Lessons::all(), [&](const Lesson& lesson) { return isFinished(lesson, progress); });
    return next != Lessons::all().end() ? &*next : nullptr;
}

LessonList::LessonList(QTreeWidget* table) : table_(table)
{
    QTreeWidgetItem* heading = nullptr;
    for (int index = 0; const Lesson& lesson : Lessons::all()) {
        if (heading == nullptr || lessonIn(*heading).level != lesson.level) {
            heading = new QTreeWidgetItem(table);
            heading->setData(0, Qt::UserRole, index);
        }
        (new QTreeWidgetItem(heading))->setData(0, Qt::UserRole, index++);
    }
    table->expandAll();
    table->setItemsExpandable(false);
}

void LessonList::display(const Progress& progress) const
{
    QFont bold;
    bold.setBold(true);
    for (int level = 0; level < table_->topLevelItemCount(); ++level) {
        QTreeWidgetItem* heading = table_->topLevelItem(level);
        int done = 0;
        for (int index = 0; index < heading->childCount(); ++index) {
            QTreeWidgetItem* row = heading->child(index);
            const Lesson& lesson = lessonIn(*row);
            const bool finished = isFinished(lesson, progress);
            done += finished ? 1 : 0;
            row->setText(
                0, QStringLiteral("%1.  %2").arg(row->data(0, Qt::UserRole).toInt() + 1).arg(Lessons::title(lesson)));
            row->setText(1, finished ? tr("✓ Finished") : QString());
            row->setForeground(1, Theme::current().placed.ink);
        }
        heading->setFont(0, bold);
        heading->setText(0, Lessons::name(lessonIn(*heading).level));
        heading->setText(1, tr("%1 of %2").arg(done).arg(heading->childCount()));
        heading->setForeground(1, Theme::current().muted);
    }
}

void LessonList::goToNext(const Progress& progress) const
{
    const Lesson* next = nextLesson(progress);
    for (QTreeWidgetItemIterator row(table_, QTreeWidgetItemIterator::NoChildren); *row != nullptr; ++row)
        if (next == nullptr || &lessonIn(**row) == next) {
            table_->setCurrentItem(*row);
            return;
        }
}

const Lesson& LessonList::current() const
{
    return table_->currentItem() != nullptr ? lessonIn(*table_->currentItem()) : Lessons::all().front();
}

} // namespace pasapas
