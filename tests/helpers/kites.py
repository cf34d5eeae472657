"""The headers and pages of an invented toolkit."""

DRIVER_H = """
#define CUDA_VERSION 97030
typedef enum cudaError_enum { CUDA_SUCCESS = 0, CUDA_ERROR_SLEEPY = 1 } CUresult;
/** \\defgroup CUDA_KITE Kites
 * @{ */
/** \\brief Flies a kite, says the header */
CUresult cuKiteFly(int height);
/** @} */
"""
SANITIZER_H = """
#include <cuda.h>
typedef enum { SANITIZER_SUCCESS = 0 } SanitizerResult;
/** \\defgroup SANITIZER_KITE_API Kite watching
 * @{ */
/** \\brief Watches a kite, says the header */
SanitizerResult sanitizerKiteWatch(int height);
/** @} */
"""


def page(title, group, returns, function):
    """A Doxygen group page with one function of one parameter."""
    link = f'<a class="el" href="group__{group.replace("_", "__")}.html#ga1">{function}</a>'
    return f"""<!DOCTYPE html><html><head><meta name="generator" content="Doxygen 1.9.4"/>
<title>{title}: Kites</title></head><body><div id="projectname">{title}</div>
<div class="header"><div class="headertitle"><div class="title">Kites</div></div></div>
<div class="contents"><table class="memberdecls">
<tr class="heading"><td colspan="2"><h2 class="groupheader">Functions</h2></td></tr>
<tr class="memitem:ga1"><td class="memItemLeft">{returns}&#160;</td>
<td class="memItemRight">{link} (int height)</td></tr>
<tr class="memdesc:ga1"><td class="mdescLeft">&#160;</td>
<td class="mdescRight">Minds a kite, says the page.</td></tr></table>
<h2 class="groupheader">Function Documentation</h2><a id="ga1" name="ga1"></a>
<h2 class="memtitle">{function}()</h2><div class="memitem"><div class="memproto">
<table class="memname"><tr><td class="memname">{returns} {function} </td><td>(</td>
<td class="paramtype">int&#160;</td><td class="paramname"><em>height</em></td><td>)</td></tr>
</table></div><div class="memdoc"><p>Minds a kite, says the page.</p></div></div>
</div></body></html>"""


DRIVER_PAGE = {
    "group__CUDA__KITE.html": page("CUDA Driver API", "CUDA_KITE", "CUresult", "cuKiteFly")
}
SANITIZER_PAGE = {
    "group__SANITIZER__KITE__API.html": page(
        "Sanitizer API", "SANITIZER_KITE_API", "SanitizerResult", "sanitizerKiteWatch"
    )
}
