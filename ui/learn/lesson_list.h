#pragma once

#include "core/learn/lessons.h"
#include "core/learn/progress.h"

class QTreeWidget;

namespace pasapas {

/// Keeps a table of the lessons under the headings of their levels, with what is done and what comes next.
class LessonList {
    Q_DECLARE_TR_FUNCTIONS(LessonList)

public:
    explicit LessonList(QTreeWidget* table);

    void display(const Progress& progress) const;
    void goToNext(const Progress& progress) const;
    /// On a heading, the first of its level.
    const Lesson& current() const;

private:
    QTreeWidget* table_;
};

/// The first that has not been finished, if any.
const Lesson* nextLesson(const Progress& progress);

} // namespace pasapas
