/* How a page looks: one column on a phone and on paper, and side by side on a desktop. */
#include "format/page/page_style.h"

#include "format/svg/svg.h"

#include <string.h>

/* The policy would stop any script or request, if one ever got in. */
static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
    "'unsafe-inline'\">\n"
    "<style>\n"
    "body{font:16px/1.45 system-ui,sans-serif;color:#1a1a1a;background:#fff;\n"
    "max-width:80rem;margin:0 auto;padding:1rem;overflow-wrap:break-word}\n"
    "h1{font-size:1.4rem;line-height:1.3}\n"
    "h1,p,nav ol{max-width:60rem}\n"
    "h2{font-size:1.15rem;margin-top:2rem;border-bottom:1px solid #d9d9d9}\n"
    "h3,figcaption{font-size:1rem;font-weight:600;margin:1.5rem 0 .5rem}\n"
    "h1,h2,h3{break-after:avoid}\n"
    "a{color:#005a8f}\n"
    "nav ul{display:flex;flex-wrap:wrap;gap:.3rem 1.5rem;list-style:none;\n"
    "background:#f2f2f2;padding:.6rem}\n"
    "figure{margin:0}\n"
    "figure,tr,pre{break-inside:avoid}\n"
    "svg{display:block}\n"
    "table{border-collapse:collapse;width:100%;margin:.5rem 0 1.25rem;\n"
    "font-variant-numeric:tabular-nums}\n"
    "table,dl,pre,.aside{font-size:.85rem}\n"
    "th,td{text-align:right;vertical-align:top;padding:.2rem .25rem;\n"
    "border-bottom:1px solid #e8e8e8}\n"
    "tr:hover td{background:#f2f2f2}\n"
    ".words{text-align:left}\n"
    ".long,dd,pre{overflow-wrap:anywhere}\n"
    ".long{min-width:5.8em}\n"
    ".words:not(:first-child){padding-left:.5rem}\n"
    ".aside{color:#4d4d4d}\n"
    ".whole{display:none}\n"
    "dl{display:grid;grid-template-columns:auto 1fr;gap:.15rem 1rem}\n"
    "dt{color:#4d4d4d}\n"
    "dd{margin:0}\n"
    "pre{white-space:pre-wrap;background:#f2f2f2;padding:.6rem}\n"
    "pre span{white-space:pre}\n"
    "summary{font-size:.85rem;cursor:pointer}\n"
    "nav+article,article+article{margin-top:3rem;border-top:3px solid #1a1a1a}\n"
    "article+article{break-before:page}\n"
    "@media print{details:not([open]),article nav{display:none}\n"
    ".card{break-before:page;break-after:page}.card .chart{zoom:var(--fit)}\n"
    ".sheet table{font-size:.7rem;margin:0}.sheet td,.sheet th{padding:0 .25rem}}\n"
    "@media print,(min-width:48rem){.sheet{display:grid;grid-template-columns:3fr "
    "2fr;gap:2rem;max-width:60rem}}\n"
    "@media(max-width:30rem){body{padding:.6rem}table{font-size:.75rem}\n"
    "th,td{padding:.2rem .15rem}}\n"
    "@media screen and (min-width:64rem){\n"
    "body{padding:1rem 2rem}\n"
    ".plots{display:grid;grid-template-columns:repeat(auto-fit,minmax(28rem,1fr));gap:0 3rem}\n"
    ".tables{display:flex;flex-wrap:wrap;gap:0 3rem}\n"
    ".tables>div{min-width:22rem;max-width:100%}\n"
    "th,td{padding:.2rem .5rem}\n"
    ".whole{display:block}\n"
    ".split{display:none}\n"
    "article>figure,.chart,section figure{max-width:44rem}}\n" SVG_POINTING "</style>\n";

void rf_put_page_head(struct output *output)
{
    rf_put(output, HEAD, strlen(HEAD));
}
