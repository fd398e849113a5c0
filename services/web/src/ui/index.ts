export { Button } from "./Button";
export { CopyField } from "./CopyField";
export { Dialog } from "./Dialog";
export { ErrorNotice } from "./ErrorNotice";
export { Choice, Field, LinesField, SelectField } from "./Field";
export { Form } from "./Form";
export { Rosette } from "./Rosette";
export { Tabs } from "./Tabs";
export { toast } from "./toast";
