#include "ui/learn/daily_panel.h"

#include "core/explain/names.h"
#include "core/learn/progress_tracker.h"
#include "ui/common/icons.h"
#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QCalendarWidget>
#include <QComboBox>
#include <QPainter>
#include <QTextCharFormat>

namespace pasapas {

class DailyCalendar : public QCalendarWidget {
public:
    DailyCalendar()
    {
        setObjectName(QStringLiteral("calendar"));
        setVerticalHeaderFormat(NoVerticalHeader);
        setDateEditEnabled(false);
        for (QToolButton* button : findChildren<QToolButton*>())
            button->setFocusPolicy(Qt::TabFocus);
    }

    void display(std::set<QDate> solved)
    {
        solved_ = std::move(solved);
        setLocale(QLocale());
        setFirstDayOfWeek(locale().firstDayOfWeek());
        QTextCharFormat names;
        names.setForeground(Theme::current().muted);
        names.setBackground(Theme::current().surface);
        setHeaderTextFormat(names);
        for (const Qt::DayOfWeek weekend : {Qt::Saturday, Qt::Sunday})
            setWeekdayTextFormat(weekend, names);
        for (const auto& [name, glyph] :
             {std::pair("qt_calendar_prevmonth", Glyph::Back), {"qt_calendar_nextmonth", Glyph::Next}})
            if (auto* button = findChild<QToolButton*>(QLatin1String(name)))
                button->setIcon(iconOf(glyph));
        updateCells();
    }

protected:
    void paintCell(QPainter* painter, const QRect& rect, QDate date) const override
    {
        const Theme& theme = Theme::current();
        const bool solved = solved_.contains(date);
        painter->save();
        painter->fillRect(rect, theme.surface);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(date == selectedDate() ? QPen(theme.accent, scaled(2)) : Qt::NoPen);
        painter->setBrush(solved ? theme.placed.tint : theme.surface);
        painter->drawRoundedRect(QRectF(rect).adjusted(2, 2, -2, -2), scaled(6), scaled(6));
        QFont type = font();
        type.setBold(date == maximumDate());
        painter->setFont(type);
        painter->setPen(solved                         ? theme.placed.ink
                        : date > maximumDate()         ? theme.disabled
                        : date.month() == monthShown() ? theme.ink
                                                       : theme.muted);
        painter->drawText(rect, Qt::AlignCenter,
                          QString::number(date.day()) + (solved ? QStringLiteral(" ✓") : QString()));
        painter->restore();
    }

private:
    std::set<QDate> solved_;
};

DailyPanel::DailyPanel(ProgressTracker& tracker)
    : tracker_(tracker),
      streak_(newLabel("streak")),
      calendar_(new DailyCalendar),
      dayName_(newLabel("dayName")),
      grades_(newList("dailyGrade"))
{
    for (std::size_t row = 0; row < allGrades.size(); ++row)
        grades_->addItem({});
    calendar_->setMaximumHeight(fontMetrics().height() * 22);
    QHBoxLayout* choice = newRow({dayName_, grades_});
    choice->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(streak_);
    layout->addWidget(calendar_, 1000);
    layout->addLayout(choice);
    layout->addStretch(1);
    connect(&tracker, &ProgressTracker::changed, this, &DailyPanel::render);
    connect(calendar_, &QCalendarWidget::selectionChanged, this, &DailyPanel::render);
    connect(calendar_, &QCalendarWidget::selectionChanged, this, &DailyPanel::chosen);
    connect(grades_, &QComboBox::currentIndexChanged, this, &DailyPanel::chosen);
    connect(calendar_, &QCalendarWidget::activated, this, &DailyPanel::activated);
    render();
}

QDate DailyPanel::day() const
{
    return calendar_->selectedDate();
}

Grade DailyPanel::grade() const
{
    return allGrades.at(grades_->currentIndex());
}

void DailyPanel::render()
{
    const Progress& progress = tracker_.progress();
    const QDate today = QDate::currentDate();
    if (calendar_->maximumDate() != today) {
        const QSignalBlocker quiet(calendar_);
        calendar_->setMaximumDate(today);
        calendar_->setSelectedDate(today);
    }
    calendar_->display(progress.dailyDays());
    for (const auto& [name, words] : {std::pair("qt_calendar_calendarview", tr("Calendar of daily puzzles")),
                                      {"qt_calendar_prevmonth", tr("Previous month")},
                                      {"qt_calendar_nextmonth", tr("Next month")}})
        if (auto* part = calendar_->findChild<QWidget*>(QLatin1String(name)))
            part->setAccessibleName(words);
    streak_->setText(dotted({tr("Streak: %n day(s)", nullptr, progress.streakOn(today)),
                             tr("Longest: %n day(s)", nullptr, progress.longestStreak())}));
    dayName_->setText(QLocale().toString(day(), QLocale::LongFormat));
    grades_->setAccessibleName(tr("Grade"));
    for (int row = 0; const Grade grade : allGrades)
        grades_->setItemText(
            row++, dotted({Names::grade(grade), progress.solvedDaily(day(), grade) ? tr("✓ Solved") : QString()}));
}

} // namespace pasapas
