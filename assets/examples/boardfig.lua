-- A pandoc filter: a fenced block of class "boardfig" becomes the figure that its calls draw.
-- Several calls become lettered panels. The block's attributes may give a caption, a width and columns.

local formats = { latex = "pdf", beamer = "pdf", docx = "png", pptx = "png", odt = "png" }

local function countCalls(text)
  local count = 0
  for line in text:gmatch("[^\n]+") do
    if line:match("^%s*[^#%s]") then count = count + 1 end
  end
  return count
end

function CodeBlock(block)
  if not block.classes:includes("boardfig") then return nil end
  local args = { "join", "-" }
  -- One call alone is shown as a step, which has no letter.
  if countCalls(block.text) == 1 then table.insert(args, "--step=0") end
  -- A share of the text's width is for the document to apply.
  local width, columns = block.attributes.width, block.attributes.columns
  local share = width and width:match("^[%d.]+%%$")
  if width and not share then table.insert(args, "--width=" .. width) end
  if columns then table.insert(args, "--columns=" .. columns) end
  local hash = pandoc.utils.sha1(table.concat(args, " ") .. block.text):sub(1, 12)
  local file = "boardfig-figures/" .. hash .. "." .. (formats[FORMAT] or "svg")
  table.insert(args, "--output=" .. file)
  pandoc.pipe("boardfig", args, block.text)

  -- An image that is alone in its paragraph and has a caption becomes a numbered figure.
  local markdown = "![" .. (block.attributes.caption or "") .. "](" .. file .. ")"
  local id = block.identifier ~= "" and "#" .. block.identifier or ""
  markdown = markdown .. "{" .. id .. (share and " width=" .. share or "") .. "}"
  return pandoc.read(markdown, "markdown").blocks
end
