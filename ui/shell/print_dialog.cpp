#include "ui/shell/print_dialog.h"

#include "ui/common/busy_bar.h"
#include "ui/common/notice.h"
#include "ui/common/settings.h"
#include "ui/print/page_painter.h"
#include "ui/print/sheet_sets.h"
#include "ui/shell/printing.h"

#include <QDialogButtonBox>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScopedValueRollback>

namespace pasapas {
namespace {

std::shared_ptr<QPrinter> printerFor(QPageSize::PageSizeId paper)
{
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(paper));
    printer->setDocName(QStringLiteral("Pas a Pas"));
    return printer;
}

} // namespace

PrintDialog::PrintDialog(QWidget* window, PrintSubject subject, Exporter& exporter, Settings& settings)
    : QDialog(window),
      exporter_(exporter),
      settings_(settings),
      choices_(new PrintChoices(std::move(subject), settings.printChoices())),
      notice_(new Notice("printNotice"))
{
    setWindowTitle(tr("Print"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const char* name, const QString& text, void (PrintDialog::*action)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(QLatin1String(name));
        connect(button, &QPushButton::clicked, this, action);
        connect(&job_, &Job::runningChanged, button, &QWidget::setDisabled);
    };
    add("preview", tr("Preview"), &PrintDialog::preview);
    add("savePdf", tr("Save as PDF…"), &PrintDialog::savePdf);
    add("printNow", tr("Print…"), &PrintDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(choices_);
    layout->addWidget(notice_);
    layout->addWidget(new BusyBar(job_, [this] {
        return *made_ == 0 ? tr("Making the pages…") : tr("Making the pages: %Ln puzzle(s) so far…", nullptr, *made_);
    }));
    layout->addWidget(buttons);
}

void PrintDialog::done(int result)
{
    // Closing deletes it, and the call that opened the other dialog has yet to return.
    if (asking_)
        return;
    job_.cancel();
    settings_.setPrintChoices(choices_->remembered());
    QDialog::done(result);
}

bool PrintDialog::ready()
{
    settings_.setPrintChoices(choices_->remembered());
    const QString problem = choices_->problem();
    notice_->hide();
    if (!problem.isEmpty())
        notice_->report([problem] { return QString(problem); });
    return problem.isEmpty();
}

template <typename Use, typename Done>
void PrintDialog::make(Use use, Done done)
{
    using Result = std::optional<std::invoke_result_t<Use, const Printout&, const std::stop_token&>>;
    made_ = std::make_shared<std::atomic<int>>(0);
    job_.start(
        [recipe = choices_->recipe(), made = made_, use](const std::stop_token& stop) {
            const auto printout = recipe(stop, *made);
            return printout && !stop.stop_requested() ? Result(use(*printout, stop)) : Result();
        },
        [this, done](const Result& result) {
            if (result)
                done(*result);
            else
                notice_->tell(Notice::Tone::Problem, [] { return NoPuzzles::notFoundIn(worksheetPatience); });
        });
}

void PrintDialog::preview()
{
    if (!ready())
        return;
    const auto whole = [](const Printout& printout, const std::stop_token& /*stop*/) { return printout; };
    make(whole, [this](const Printout& printout) {
        const QScopedValueRollback asking(asking_, true);
        const auto printer = printerFor(choices_->paper());
        bool taken = true;
        QPrintPreviewDialog preview(printer.get(), this);
        connect(&preview, &QPrintPreviewDialog::paintRequested, this,
                [&](QPrinter* device) { taken = printAsAsked(*device, printout); });
        preview.resize(parentWidget()->size());
        preview.exec();
        if (!taken)
            reportNotPrinted();
    });
}

void PrintDialog::savePdf()
{
    if (!ready())
        return;
    const QScopedValueRollback asking(asking_, true);
    const QString path = exporter_.askFileToWrite(QStringLiteral("PDF"), QStringLiteral("pdf"));
    if (path.isEmpty())
        return;
    make([size = choices_->paper()](const Printout& printout,
                                    const std::stop_token& stop) { return pdfOf(printout, size, stop); },
         [this, path](const QByteArray& pdf) {
             const Exporter::Result result = Exporter::write(path, pdf);
             if (result.problem) {
                 notice_->report(result.problem);
                 return;
             }
             emit written(result);
             accept();
         });
}

void PrintDialog::print()
{
    if (!ready())
        return;
    const QScopedValueRollback asking(asking_, true);
    const auto printer = printerFor(choices_->paper());
    QPrintDialog dialog(printer.get(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    make([printer](const Printout& printout,
                   const std::stop_token& stop) { return printAsAsked(*printer, printout, stop); },
         [this](bool printed) {
             if (printed)
                 accept();
             else
                 reportNotPrinted();
         });
}

void PrintDialog::reportNotPrinted()
{
    notice_->tell(Notice::Tone::Problem, [] {
        return tr("Nothing was printed: the printer did not take the pages, or there are none in that range.");
    });
}

} // namespace pasapas
