declare module 'virtual:compiler' {
  const address: string;
  export default address;
}
