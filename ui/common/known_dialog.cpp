#include "ui/common/known_dialog.h"

#include "core/explain/names.h"
#include "core/learn/progress_tracker.h"
#include "ui/common/dialog_fit.h"
#include "ui/common/panel.h"

#include <QDialogButtonBox>
#include <QTreeWidget>

namespace pasapas {
namespace {

/// That of a technique's row, or all those of a grade's.
std::vector<Technique> techniquesIn(const QTreeWidgetItem& row)
{
    if (row.childCount() == 0)
        return {static_cast<Technique>(row.data(0, Qt::UserRole).toInt())};
    std::vector<Technique> techniques;
    techniques.reserve(row.childCount());
    for (int index = 0; index < row.childCount(); ++index)
        techniques.push_back(techniquesIn(*row.child(index)).front());
    return techniques;
}

} // namespace

KnownDialog::KnownDialog(ProgressTracker& tracker, QWidget* parent)
    : QDialog(parent), tracker_(tracker), list_(newTable("knownTechniques", 2))
{
    setObjectName(QStringLiteral("knownDialog"));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Techniques that I know"));
    QLabel* about = newLabel("knownAbout");
    about->setText(tr("Hints use the ticked techniques first, and tell them briefly. Any other is marked as new and "
                      "told in full. Lessons, practice and finished games tick them for you."));
    list_->setAccessibleName(windowTitle());
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(true);
    list_->setFocusPolicy(Qt::StrongFocus);
    for (const Grade grade : allGrades)
        list_->addTopLevelItem(new QTreeWidgetItem({Names::grade(grade)}));
    for (const Technique technique : allTechniques()) {
        auto* row =
            new QTreeWidgetItem(list_->topLevelItem(static_cast<int>(gradeOf(technique))),
                                {Names::technique(technique), usesConstraints(technique) ? tr("variants") : QString()});
        row->setData(0, Qt::UserRole, static_cast<int>(technique));
    }
    for (const Grade grade : {Grade::Easy, Grade::Medium})
        list_->topLevelItem(static_cast<int>(grade))->setExpanded(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(about);
    layout->addWidget(list_, 1);
    layout->addWidget(buttons);
    resize(fontMetrics().height() * 26, fontMetrics().height() * 30);
    showTicks();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QTreeWidget::itemChanged, this, &KnownDialog::ticked);
    connect(&tracker, &ProgressTracker::changed, this, &KnownDialog::showTicks);
}

void KnownDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    fitToScreen(this);
}

void KnownDialog::showTicks()
{
    const std::set<Technique> known = tracker_.known();
    const QSignalBlocker quiet(list_);
    for (QTreeWidgetItemIterator row(list_); *row != nullptr; ++row) {
        const std::vector<Technique> techniques = techniquesIn(**row);
        const auto count = std::ranges::count_if(techniques, [&known](Technique one) { return known.contains(one); });
        (*row)->setCheckState(0, count == 0                        ? Qt::Unchecked
                                 : count == std::ssize(techniques) ? Qt::Checked
                                                                   : Qt::PartiallyChecked);
        if ((*row)->childCount() > 0)
            (*row)->setText(1, tr("%1 of %2").arg(count).arg(techniques.size()));
    }
}

void KnownDialog::ticked(const QTreeWidgetItem* row)
{
    tracker_.setKnown(techniquesIn(*row), row->checkState(0) != Qt::Unchecked);
}

} // namespace pasapas
