export { Button } from "./Button";
export { Dialog } from "./Dialog";
export { ErrorNotice } from "./ErrorNotice";
export { Choice, Field, SelectField } from "./Field";
export { Tabs } from "./Tabs";
export { toast } from "./toast";
