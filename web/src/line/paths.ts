const probe = (name: string) => `/line/probes/${encodeURIComponent(name)}`;
const tenant = (id: string) => `/line/tenants/${encodeURIComponent(id)}`;

export const paths = {
  probes: "/line/probes",
  probe,
  run: ({ name, id }: { name: string; id: number }) => `${probe(name)}/runs/${id}`,
  tenants: "/line/tenants",
  tenant,
  call: (call: { tenant: string; call_sid: string }) =>
    `${tenant(call.tenant)}/calls/${encodeURIComponent(call.call_sid)}`,
};
